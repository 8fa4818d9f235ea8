cmake_minimum_required(VERSION 3.25)
project(volley VERSION 0.2.0 DESCRIPTION "A referee for horse-and-musket wargames" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

include(CMakeDependentOption)
option(VOLLEY_TESTS "Build the tests" ON)
option(VOLLEY_UNITY "Compile each layer as one file" ON)
option(VOLLEY_WERROR "Treat warnings as errors" OFF)
option(VOLLEY_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
# Loading shared libraries would take longer than most commands do.
cmake_dependent_option(VOLLEY_STATIC "Link the program statically" ON "LINUX OR WIN32 OR EMSCRIPTEN;NOT VOLLEY_SANITIZE" OFF)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
                    $<$<BOOL:${VOLLEY_WERROR}>:-Werror> -ffunction-sections -fdata-sections)
# With multiply and add fused, as on ARM, a seed would not give the same output everywhere.
add_compile_options(-ffp-contract=off)
# When optimising, GCC 12 sees these in sound uses of std::string and std::optional (its bugs 105329 and 80635).
add_compile_options("$<$<AND:$<CXX_COMPILER_ID:GNU>,$<NOT:$<CONFIG:Debug>>>:-Wno-restrict;-Wno-maybe-uninitialized>")
if(VOLLEY_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
include(scripts/libraries.cmake)
include(scripts/layers.cmake)
include(scripts/notices.cmake)
if(WIN32)
  set(system windows)
  set(system_libraries bcrypt)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
  # Without these, the headers would look for their libraries in DLLs.
  add_compile_definitions(UTF8PROC_STATIC CMARK_GFM_STATIC_DEFINE CMARK_GFM_EXTENSIONS_STATIC_DEFINE)
  # As on Linux. A thread's stack is this size too.
  add_link_options(-static -Wl,--stack,8388608)
elseif(EMSCRIPTEN)
  set(system posix)
  # A size_t has 32 bits here, which is more than any limit needs.
  add_compile_options(-Wno-shorten-64-to-32)
else()
  set(system posix)
  set(terminal_libraries volley::edit)
  volley_find(edit libedit)
  # libedit's pkg-config file does not say that a static libbsd needs libmd.
  if(VOLLEY_STATIC)
    target_link_libraries(volley::edit INTERFACE md)
  endif()
endif()
find_package(nlohmann_json REQUIRED)
find_path(toml_headers toml++/toml.h REQUIRED)
find_path(pcg_headers pcg_random.hpp REQUIRED)

volley_layer(core PUBLIC volley::fmt PRIVATE volley::utf8proc $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
volley_layer(dice USES core)
volley_layer(odds USES dice PUBLIC volley::gmp)
volley_layer(tables USES odds PRIVATE volley::csv volley::cmark)
volley_layer(words USES tables)
volley_layer(game USES words)
volley_layer(solo USES game PRIVATE Threads::Threads)
volley_layer(referee USES solo)
volley_layer(platform USES dice PRIVATE ${system_libraries} SOURCES src/platform/*.cpp src/platform/${system}/*.cpp)
volley_layer(store USES referee platform PRIVATE SQLiteCpp ZLIB::ZLIB)
volley_layer(report USES referee)
file(GLOB rule_sets CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src src/rulesets/*/rule_set.cpp)
list(TRANSFORM rule_sets REPLACE "/rule_set.cpp" "")
foreach(rule_set ${rule_sets})
  volley_layer(${rule_set} USES referee)
endforeach()
volley_layer(rulesets USES ${rule_sets} SOURCES src/rulesets/*.cpp)

target_include_directories(volley-dice SYSTEM PRIVATE ${pcg_headers})

# We compile toml++ ourselves, with two faults mended, so only its headers are wanted.
target_include_directories(volley-tables SYSTEM PRIVATE ${toml_headers})
target_compile_definitions(volley-tables PRIVATE TOML_HEADER_ONLY=0 TOML_ENABLE_FORMATTERS=0)
# Each of these sets up its library before anything else includes it.
set_source_files_properties(src/core/format.cpp src/tables/toml.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB rule_files CONFIGURE_DEPENDS rulesets/*/*.toml)
add_custom_command(
  OUTPUT built_in_files.cpp
  COMMAND ${CMAKE_COMMAND} -DFROM=${PROJECT_SOURCE_DIR}/rulesets -DTO=built_in_files.cpp -P
          ${PROJECT_SOURCE_DIR}/scripts/embed.cmake
  DEPENDS ${rule_files} scripts/embed.cmake)
target_sources(volley-tables PRIVATE built_in_files.cpp)
# A change to a table then compiles nothing else.
set_source_files_properties(built_in_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# All but the command line, for other programs.
add_library(volley-engine INTERFACE)
add_library(volley::engine ALIAS volley-engine)
target_link_libraries(volley-engine INTERFACE volley-rulesets volley-store volley-report)
set(engine_layers ${volley_layers})

set(terminal_sources src/platform/terminal/${system}/*.cpp)
if(EMSCRIPTEN)
  set(terminal_sources src/platform/terminal/posix/interruption.cpp)
endif()
volley_layer(platform/terminal USES platform PRIVATE ${terminal_libraries} SOURCES ${terminal_sources})
volley_show(volley-platform-terminal PUBLIC src/platform/terminal platform/terminal)
volley_show(volley-platform-terminal PRIVATE src/platform/${system} platform/${system})
volley_layer(cli USES engine platform/terminal)
volley_show(volley-cli PUBLIC src/cli cli)
target_compile_definitions(volley-cli PRIVATE VOLLEY_VERSION="${PROJECT_VERSION}")

volley_layer(page USES cli)
volley_show(volley-page PUBLIC src/page page)
add_library(volley-page-main OBJECT src/page/main.cpp)
target_link_libraries(volley-page-main PUBLIC volley-page)
# Other systems have these only for the linter.
set_target_properties(volley-page volley-page-main PROPERTIES EXCLUDE_FROM_ALL ON)

if(EMSCRIPTEN)
  include(scripts/web/module.cmake)
else()
  add_executable(volley src/cli/main.cpp)
  target_link_libraries(volley PRIVATE volley-cli)
  if(VOLLEY_STATIC)
    # With plain -static, GCC's start-up code has the first exception sort the unwind tables, which takes longer than
    # several rolls. Asked of the linker alone, it uses the sorted index that is in the file.
    target_link_options(volley PRIVATE -Wl,--gc-sections $<$<PLATFORM_ID:Linux>:-no-pie -static-libgcc -Wl,-static>)
  endif()
  include(scripts/${system}/install.cmake)
  include(scripts/pack.cmake)
endif()

if(CMAKE_CROSSCOMPILING)
  include(tests/signatures.cmake)
endif()
if(VOLLEY_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
