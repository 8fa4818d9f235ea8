# find_package(volley) gives the target volley::engine.
if(NOT TARGET volley::engine)
  include(${CMAKE_CURRENT_LIST_DIR}/libraries.cmake)
  include(${CMAKE_CURRENT_LIST_DIR}/volley-targets.cmake)
endif()
