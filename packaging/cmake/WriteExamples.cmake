# Runs on installing: has the program simulate each analysis's example, and installs the files that it was made from.

set(program "@CMAKE_RUNTIME_OUTPUT_DIRECTORY@/chronoscope-cli@CMAKE_EXECUTABLE_SUFFIX@")
execute_process(COMMAND ${program} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "\n  [a-z]+" verbs "${help}")
list(TRANSFORM verbs STRIP)
list(REMOVE_ITEM verbs run)

# Not in the build folder, where `sudo cmake --install` would leave files that its owner cannot remove.
set(examples "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/@data_dir@/examples")
foreach(verb IN LISTS verbs)
    execute_process(COMMAND ${program} ${verb} --example --out ${examples}/results
        OUTPUT_QUIET ERROR_QUIET COMMAND_ERROR_IS_FATAL ANY)
    if(EXISTS ${examples}/results/input)
        file(INSTALL ${examples}/results/input/ DESTINATION "${CMAKE_INSTALL_PREFIX}/@data_dir@/examples/${verb}")
    endif()
    file(REMOVE_RECURSE ${examples}/results)
endforeach()
