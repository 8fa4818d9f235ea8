cmake_minimum_required(VERSION 3.25)
project(turn LANGUAGES CXX)

find_package(volley REQUIRED)
add_executable(turn turn.cpp)
target_link_libraries(turn PRIVATE volley::engine)
