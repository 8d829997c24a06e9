# Writes nqueens.1 from what PROGRAM prints for --help, so that the two cannot drift apart.

function(read_help variable)
  execute_process(COMMAND ${PROGRAM} ${ARGN} OUTPUT_VARIABLE text OUTPUT_STRIP_TRAILING_WHITESPACE
                  COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "\\" "\\e" text "${text}")
  string(REPLACE "-" "\\-" text "${text}")
  string(REPLACE "'" "\\(aq" text "${text}")
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

read_help(version --version)
read_help(overview --help)
set(page ".TH NQUEENS 1 \"\" \"${version}\"\n.SH NAME\n")
string(APPEND page "nqueens \\- count and list the solutions of the n\\-queens puzzle\n")
string(APPEND page ".SH DESCRIPTION\n.nf\n${overview}\n.fi\n.SH COMMANDS\n")

string(REGEX MATCH "Commands:(\n  [^\n]*)+" commands "${overview}")
string(REGEX MATCHALL "\n  [a-z]+" commands "${commands}")
if(NOT commands)
  message(FATAL_ERROR "The help names no commands")
endif()
foreach(command IN LISTS commands)
  string(STRIP "${command}" command)
  read_help(help ${command} --help)
  string(APPEND page ".SS ${command}\n.nf\n${help}\n.fi\n")
endforeach()

string(APPEND page ".SH SEE ALSO\n.B nqueens\\-mpi\nruns \\fBcount\\fR under \\fBmpirun\\fR(1), ")
string(APPEND page "with the same options.\nThe manual is in share/doc/nqueens.\n")
file(WRITE nqueens.1 "${page}")
