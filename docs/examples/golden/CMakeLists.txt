cmake_minimum_required(VERSION 3.24)
project(golden LANGUAGES CXX)

find_package(softvox 0.2 REQUIRED)
find_package(Catch2 REQUIRED)

add_executable(golden golden_test.cpp)
target_link_libraries(golden PRIVATE softvox::engine Catch2::Catch2WithMain)
target_compile_definitions(golden PRIVATE GOLDENS="${PROJECT_SOURCE_DIR}"
                                          CATCH2=<catch2/$<IF:$<VERSION_LESS:${Catch2_VERSION},3>,catch,catch_all>.hpp>)

enable_testing()
add_test(NAME golden COMMAND golden)
