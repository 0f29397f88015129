target_sources(mohreh_wall PRIVATE colour_pairs.cpp grid_walker.cpp joinable.cpp pair_bound.cpp
    prover.cpp small_walker.cpp small_walker_avx2.cpp)
