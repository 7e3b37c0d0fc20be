cmake_minimum_required(VERSION 3.21)
project(plugin C)

add_subdirectory(../../../.. tallykit)
add_library(plugin SHARED plugin.c)
target_link_libraries(plugin PRIVATE tallykit::tallykit)
