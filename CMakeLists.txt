cmake_minimum_required(VERSION 3.25)
project(volley VERSION 0.2.0 DESCRIPTION "A referee for horse-and-musket wargames" LANGUAGES C CXX)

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
option(VOLLEY_WERROR "Treat warnings as errors" OFF)
option(VOLLEY_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
# Loading shared libraries would take longer than most commands do.
cmake_dependent_option(VOLLEY_STATIC "Link the program statically" ON "LINUX;NOT VOLLEY_SANITIZE" OFF)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
                    $<$<BOOL:${VOLLEY_WERROR}>:-Werror> -ffunction-sections -fdata-sections)
# When optimising, GCC 12 sees these in sound uses of std::string and std::optional (its bugs 105329 and 80635).
add_compile_options("$<$<AND:$<CXX_COMPILER_ID:GNU>,$<NOT:$<CONFIG:Debug>>>:-Wno-restrict;-Wno-maybe-uninitialized>")
if(VOLLEY_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

if(VOLLEY_STATIC)
  set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
endif()
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
foreach(header fmt/core.h toml++/toml.h pcg_random.hpp gmpxx.h SQLiteCpp/Database.h histedit.h utf8proc.h)
  string(MAKE_C_IDENTIFIER ${header} name)
  find_path(HEADER_${name} ${header} REQUIRED)
  list(APPEND library_headers ${HEADER_${name}})
endforeach()
set(library_names gmpxx gmp SQLiteCpp sqlite3 z edit utf8proc)
if(VOLLEY_STATIC)
  list(APPEND library_names tinfo bsd md) # what libedit needs
endif()
foreach(name ${library_names})
  find_library(LIBRARY_${name} ${name} REQUIRED)
  list(APPEND libraries ${LIBRARY_${name}})
endforeach()

file(GLOB rule_files CONFIGURE_DEPENDS rulesets/*/*.toml)
add_custom_command(
  OUTPUT built_in_files.cpp
  COMMAND ${CMAKE_COMMAND} -DFROM=${PROJECT_SOURCE_DIR}/rulesets -DTO=built_in_files.cpp -P
          ${PROJECT_SOURCE_DIR}/scripts/embed.cmake
  DEPENDS ${rule_files} scripts/embed.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
list(REMOVE_ITEM sources ${PROJECT_SOURCE_DIR}/src/main.cpp)
add_library(libvolley STATIC ${sources} built_in_files.cpp)
set_target_properties(libvolley PROPERTIES OUTPUT_NAME volley)
target_include_directories(libvolley PUBLIC include src)
target_include_directories(libvolley SYSTEM PUBLIC ${library_headers})
target_compile_definitions(libvolley PRIVATE TOML_HEADER_ONLY=0 TOML_ENABLE_FORMATTERS=0 VOLLEY_VERSION="${PROJECT_VERSION}")
target_link_libraries(libvolley PUBLIC ${libraries} Threads::Threads PRIVATE nlohmann_json::nlohmann_json)

add_executable(volley src/main.cpp)
target_link_libraries(volley PRIVATE libvolley)
if(VOLLEY_STATIC)
  target_link_options(volley PRIVATE -static -Wl,--gc-sections)
  # With an index made now, and the unwinding tables not registered at start, a refusal need not sort them (2 ms).
  target_link_options(volley PRIVATE -Wl,--eh-frame-hdr,--wrap=__register_frame_info,--wrap=__deregister_frame_info)
endif()

include(scripts/install.cmake)

if(VOLLEY_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
