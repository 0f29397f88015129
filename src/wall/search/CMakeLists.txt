target_sources(mohreh_wall PRIVATE search_context.cpp)
