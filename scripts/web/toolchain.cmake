# Builds for WebAssembly with Emscripten. scripts/cross-libraries fills the folder of libraries.
cmake_path(SET folder NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../build-web)
set(CMAKE_FIND_ROOT_PATH ${folder}/libraries)
file(GLOB emscripten ${folder}/tools/emscripten/lib/emscripten-*)
include(${emscripten}/cmake/Modules/Platform/Emscripten.cmake)
set(ENV{PKG_CONFIG_PATH} ${folder}/libraries/lib/pkgconfig)

# A phone must fetch it, so size comes first.
set(CMAKE_BUILD_TYPE MinSizeRel CACHE STRING "")
foreach(language C CXX)
  set(CMAKE_${language}_FLAGS_MINSIZEREL "-Oz -DNDEBUG" CACHE STRING "")
endforeach()
set(CMAKE_EXE_LINKER_FLAGS_MINSIZEREL -Oz CACHE STRING "")
set(CMAKE_CXX_FLAGS_INIT -fwasm-exceptions)
set(CMAKE_EXE_LINKER_FLAGS_INIT "-sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -Wno-version-check")
