cmake_minimum_required(VERSION 3.21)
project(alley CXX)

find_package(box2d REQUIRED)
find_package(SDL2 REQUIRED)
add_subdirectory(../.. tallykit)

add_executable(alley main.cpp)
target_compile_features(alley PRIVATE cxx_std_17)
target_link_libraries(alley PRIVATE tallykit::tallykit box2d::box2d SDL2::SDL2)
