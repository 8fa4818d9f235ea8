find_package(doctest REQUIRED)
find_package(rapidcheck REQUIRED)
include(doctest)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER test_sources EXCLUDE REGEX "/tests/(fuzz|bench)/")
if(WIN32)
  list(FILTER test_sources EXCLUDE REGEX "/tests/support/posix/")
  set(CMAKE_CROSSCOMPILING_EMULATOR ${CMAKE_CURRENT_SOURCE_DIR}/windows/case)
  set(program ${CMAKE_CURRENT_SOURCE_DIR}/windows/volley)
else()
  list(FILTER test_sources EXCLUDE REGEX "/tests/support/windows/")
  set(program $<TARGET_FILE:volley>)
endif()
add_executable(volley-tests ${test_sources})
# As with the layers, the tests of each folder are compiled as one file.
set_target_properties(volley-tests PROPERTIES UNITY_BUILD ${VOLLEY_UNITY} UNITY_BUILD_MODE GROUP)
foreach(source ${test_sources})
  if(source MATCHES "([^/]+)/[^/]+_test\\.cpp$")
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${CMAKE_MATCH_1})
  endif()
endforeach()
target_include_directories(volley-tests PRIVATE . ../src)
target_link_libraries(volley-tests PRIVATE volley-cli SQLiteCpp doctest::doctest rapidcheck)
target_compile_definitions(volley-tests PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
# More would cost more time than it saves. With none, the engine would be linked to their slow copies of its templates.
target_compile_options(volley-tests PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>)
set_source_files_properties(support/paths.cpp PROPERTIES COMPILE_DEFINITIONS
                            "VOLLEY_ROOT=\"${PROJECT_SOURCE_DIR}\";VOLLEY_PROGRAM=\"$<TARGET_FILE:volley>\"")
add_dependencies(volley-tests volley)
# CMake splits a name at a semicolon, and its halves would pass by running nothing.
doctest_discover_tests(volley-tests PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 " SKIP_RETURN_CODE 77)

# Every `console` block of the manual, the examples and tests/transcripts is run against the real program.
file(GLOB_RECURSE transcripts CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/docs/*.md
     ${PROJECT_SOURCE_DIR}/examples/*.md transcripts/*.md)
list(REMOVE_ITEM transcripts docs/adding-a-rule-set.md)
foreach(page README.md ${transcripts})
  add_test(NAME "transcript ${page}" COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/transcript ${program} ${PROJECT_SOURCE_DIR}/${page})
endforeach()

add_test(NAME "the example report" COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/report/example ${program})

if(WIN32)
  foreach(part files console package)
    add_test(NAME "windows ${part}" COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/windows/${part})
  endforeach()
  # The rest build or install on Linux.
  return()
endif()

add_test(NAME "the limits on files and games" COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli/file-limits ${program}
                                                      $<$<BOOL:${VOLLEY_SANITIZE}>:--sanitized>)
add_subdirectory(picket)
add_test(NAME install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
# That test builds the example against what it installs, with the same compiler. This target is for the linter.
set(sanitizers $<$<BOOL:${VOLLEY_SANITIZE}>:-fsanitize=address,undefined>)
set_tests_properties(install PROPERTIES ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER};CXXFLAGS=${CMAKE_CXX_FLAGS} ${sanitizers}")
add_executable(example-turn EXCLUDE_FROM_ALL ../examples/library/turn.cpp)
target_link_libraries(example-turn PRIVATE volley::engine)

# The fuzz targets are always compiled, so that they stay true; only tests/fuzz/run links them.
option(VOLLEY_FUZZ "Link the fuzz targets with libFuzzer" OFF)
add_custom_target(fuzzers)
add_library(fuzz-entry OBJECT fuzz/entry.cpp)
target_link_libraries(fuzz-entry PUBLIC volley-cli)
foreach(target notation words cards typed_dice tables roster_sheet own_game)
  if(VOLLEY_FUZZ)
    add_executable(fuzz-${target} fuzz/${target}.cpp)
    target_link_options(fuzz-${target} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz-${target})
  else()
    add_library(fuzz-${target} OBJECT fuzz/${target}.cpp)
    target_compile_options(fuzz-${target} PRIVATE -O0)
  endif()
  target_link_libraries(fuzz-${target} PRIVATE fuzz-entry)
endforeach()
