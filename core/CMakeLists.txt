add_library(nqueens_core OBJECT
  count.cpp method.cpp problem.cpp published.cpp solutions.cpp stop.cpp symmetry.cpp text.cpp
  colour/buffer.cpp colour/clusters.cpp colour/cost.cpp colour/joins.cpp colour/lists.cpp
  colour/placements.cpp colour/plan.cpp colour/row_sets.cpp colour/solver.cpp
  methods/batch.cpp methods/bitboard.cpp methods/fewest.cpp methods/textbook.cpp
  simd/kernels.cpp
  split/border.cpp split/prefixes.cpp split/rows.cpp split/split.cpp)
target_include_directories(nqueens_core PUBLIC include)

# Boards as text, which only the programs need.
if(NQUEENS_PROGRAMS AND NOT NQUEENS_CORE_ONLY)
  find_package(fmt REQUIRED)
  add_library(nqueens_formats STATIC
    formats/board.cpp formats/board_file.cpp formats/grid.cpp formats/svg.cpp formats/text_reader.cpp
    formats/verify.cpp formats/writer.cpp)
  target_link_libraries(nqueens_formats PUBLIC nqueens PRIVATE fmt::fmt)
endif()

# Compiles the kernels for one instruction set. simd/kernels.cpp must check the CPU for each flag. Below
# -O3, g++ does not unroll their short loops over vectors.
function(add_instruction_set name)
  target_sources(nqueens_core PRIVATE simd/${name}.cpp)
  set_source_files_properties(simd/${name}.cpp PROPERTIES COMPILE_OPTIONS "$<$<NOT:$<CONFIG:Debug>>:-O3>;${ARGN}"
                              SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

add_instruction_set(portable)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
  set(avx2 -mavx2 -mbmi -mbmi2 -mpopcnt)
  set(avx512bw ${avx2} -mavx512f -mavx512bw -mavx512vl)
  add_instruction_set(avx2 ${avx2})
  add_instruction_set(avx512bw ${avx512bw})
  add_instruction_set(avx512 ${avx512bw} -mavx512vpopcntdq -mavx512bitalg)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
  add_instruction_set(neon)
endif()
