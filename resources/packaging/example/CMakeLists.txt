cmake_minimum_required(VERSION 3.22)
project(MohrehExample LANGUAGES CXX)

find_package(Mohreh 0.1 REQUIRED)

add_executable(example example.cpp)
target_link_libraries(example PRIVATE Mohreh::chess Mohreh::othello Mohreh::wall)
