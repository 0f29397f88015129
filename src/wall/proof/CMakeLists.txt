target_sources(mohreh_wall PRIVATE grid_walker.cpp prover.cpp small_walker.cpp small_walker_avx2.cpp)
