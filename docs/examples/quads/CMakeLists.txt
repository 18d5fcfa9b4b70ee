cmake_minimum_required(VERSION 3.24)
project(quads LANGUAGES CXX)

find_package(softvox 0.2 REQUIRED COMPONENTS raster)

add_executable(quads quads.cpp)
target_link_libraries(quads PRIVATE softvox::raster)
