target_sources(mohreh_wall PRIVATE beam.cpp similarity_counter.cpp kernel_avx2.cpp kernel_portable.cpp network.cpp packed_wall.cpp)
