# A layer is a folder of src/ and a static library. It sees only its own headers and those of the layers that it uses,
# through links in the build folder, so a wrong include does not build.

# Makes the folder `real` visible to a target as `#include "SEEN/..."`.
function(volley_show target scope real seen)
  if(EXISTS ${PROJECT_SOURCE_DIR}/${real})
    set(root ${PROJECT_BINARY_DIR}/headers/${target}-${scope})
    cmake_path(GET seen PARENT_PATH parent)
    file(MAKE_DIRECTORY ${root}/${parent})
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${real} ${root}/${seen} SYMBOLIC)
    target_include_directories(${target} ${scope} $<BUILD_INTERFACE:${root}>)
  endif()
endfunction()

# usage: volley_layer(FOLDER [USES layer...] [PUBLIC library...] [PRIVATE library...] [SOURCES pattern...])
function(volley_layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;PUBLIC;PRIVATE;SOURCES")
  string(REPLACE / - name ${folder})
  if(layer_SOURCES)
    file(GLOB sources CONFIGURE_DEPENDS ${layer_SOURCES})
  else()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${folder}/*.cpp)
  endif()
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  list(TRANSFORM layer_USES REPLACE / -)
  list(TRANSFORM layer_USES PREPEND volley-)

  add_library(volley-${name} STATIC ${sources})
  target_compile_features(volley-${name} PUBLIC cxx_std_20)
  target_link_libraries(volley-${name} PUBLIC ${layer_USES} ${layer_PUBLIC} PRIVATE ${layer_PRIVATE})
  # Most of a small file's cost is its headers, so a layer is compiled as one file.
  set_target_properties(volley-${name} PROPERTIES UNITY_BUILD ${VOLLEY_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  volley_show(volley-${name} PUBLIC include/volley/${folder} volley/${folder})
  volley_show(volley-${name} PRIVATE src/${folder} ${folder})
  set(volley_layers ${volley_layers} volley-${name} PARENT_SCOPE)
endfunction()
