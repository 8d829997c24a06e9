add_library(nqueens_core OBJECT
  base/count.cpp catalogue/methods.cpp board/problem.cpp board/published.cpp board/solutions.cpp base/stop.cpp board/symmetry.cpp base/text.cpp
  base/buffer.cpp colour/lists/clusters.cpp colour/v1/cost.cpp colour/join/joins.cpp colour/lists/lists.cpp
  colour/lists/placements.cpp colour/v1/plan.cpp colour/v1/row_sets.cpp colour/v1/solver.cpp
  backtrack/batch.cpp backtrack/bitboard.cpp backtrack/fewest.cpp backtrack/textbook.cpp
  catalogue/instruction_sets.cpp
  backtrack/split/border.cpp backtrack/split/prefixes.cpp backtrack/split/rows.cpp backtrack/split/split.cpp)
target_include_directories(nqueens_core PUBLIC include)

# Boards as text, which only the programs need.
if(NQUEENS_PROGRAMS AND NOT NQUEENS_CORE_ONLY)
  find_package(fmt REQUIRED)
  add_library(nqueens_formats STATIC
    board/board.cpp formats/read/board_file.cpp formats/read/grid.cpp formats/write/svg.cpp formats/read/text_reader.cpp
    formats/read/verify.cpp formats/write/writer.cpp)
  target_link_libraries(nqueens_formats PUBLIC nqueens PRIVATE fmt::fmt)
endif()

# Compiles the kernels for one instruction set. catalogue/instruction_sets.cpp must check the CPU for each flag. Below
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
