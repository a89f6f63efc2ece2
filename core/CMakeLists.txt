set(numeric_headers <Eigen/Core> <algorithm> <functional> <map> <optional> <span> <string> <variant> <vector>)

chronoscope_layer(core_data data USES Eigen3::Eigen)
if(LINUX)
    target_link_options(core_data INTERFACE LINKER:--wrap=malloc) # See data/allocation.cpp.
    set_source_files_properties(data/allocation.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

chronoscope_layer(core_numeric numeric USES core_data HIDES PkgConfig::OpenBLAS TBB::tbb Boost::headers)
target_include_directories(core_numeric SYSTEM PRIVATE ${ARMADILLO_INCLUDE_DIR})

chronoscope_layer(core_stats stats USES core_numeric HIDES Boost::headers PRECOMPILE ${numeric_headers})
foreach(method annotation segmentation rhythm comparison sampling)
    chronoscope_layer(core_${method} ${method} USES core_stats HIDES hwy::hwy Boost::headers NLopt
        PRECOMPILE ${numeric_headers})
    list(APPEND methods core_${method})
endforeach()
set(method_layers ${methods} PARENT_SCOPE)
chronoscope_layer(core_simulation simulation USES core_stats)

chronoscope_layer(core_io io USES core_stats Qt6::Core
    HIDES EXPAT::EXPAT ZLIB::ZLIB QuaZip::QuaZip OpenSSL::Crypto FastFloat::fast_float
    PRECOMPILE ${numeric_headers} <QtCore>)
chronoscope_layer(core_analyses analyses USES core_io HIDES ${methods} core_simulation
    PRECOMPILE ${numeric_headers} <QtCore>)
chronoscope_layer(core_project project USES core_analyses PRECOMPILE ${numeric_headers} <QtCore>)
target_compile_definitions(core_analyses PRIVATE CHRONOSCOPE_VERSION="${PROJECT_VERSION}")
