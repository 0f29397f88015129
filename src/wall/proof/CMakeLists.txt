target_sources(mohreh_wall PRIVATE bit_walker.cpp bit_walker_avx2.cpp column_choices.cpp
    component_scan.cpp grid_walker.cpp major_colours.cpp pass_schedule.cpp plan.cpp plan_finder.cpp plan_list.cpp
    prover.cpp ranked_colours.cpp shortfall_bound.cpp supports.cpp visit_table.cpp)
