# A volley with the rule set that docs/adding-a-rule-set.md builds. Its own list of rule sets and its own built-in
# files come first in the link, so the libraries' are not taken.
set(page ${PROJECT_SOURCE_DIR}/docs/adding-a-rule-set.md)
set(extracted src/rulesets/rule_sets.cpp src/rulesets/picket/rule_set.cpp src/rulesets/picket/game/state.cpp
              built_in_files.cpp)
add_custom_command(
  OUTPUT ${extracted}
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/extract .
  COMMAND ${CMAKE_COMMAND} -DFROM=${CMAKE_CURRENT_BINARY_DIR}/rulesets -DTO=built_in_files.cpp -P
          ${PROJECT_SOURCE_DIR}/scripts/embed.cmake
  DEPENDS extract ${page} ${rule_files} ${PROJECT_SOURCE_DIR}/src/rulesets/rule_sets.cpp)

add_executable(volley-picket ${PROJECT_SOURCE_DIR}/src/cli/main.cpp ${extracted})
set_target_properties(volley-picket PROPERTIES OUTPUT_NAME volley)
target_include_directories(volley-picket PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/src)
target_compile_options(volley-picket PRIVATE -O0)
target_link_libraries(volley-picket PRIVATE volley-cli)
add_test(NAME "transcript docs/adding-a-rule-set.md" COMMAND ${PROJECT_SOURCE_DIR}/tests/transcript
                                                             $<TARGET_FILE:volley-picket> ${page})
