add_subdirectory(beam)
add_subdirectory(proof)
add_subdirectory(search)
