target_sources(mohreh_wall PRIVATE beam.cpp kernel_avx2.cpp kernel_avx512.cpp kernel_portable.cpp
    network.cpp packed_wall.cpp pool.cpp similarity_counter.cpp)
