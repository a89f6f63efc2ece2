find_package(Qt6 REQUIRED COMPONENTS Test)

# One program holds every test class, so that the heavy headers and libraries are paid for once.
file(GLOB_RECURSE suites CONFIGURE_DEPENDS *_test.cpp)
file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_executable(chronoscope-tests ${suites} ${support})
target_include_directories(chronoscope-tests PRIVATE .)
target_compile_definitions(chronoscope-tests PRIVATE
    SHARED_DATA="${PROJECT_SOURCE_DIR}/../shared/data" FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
target_link_libraries(chronoscope-tests PRIVATE app_cli app_desktop ${method_layers} core_simulation ZLIB::ZLIB
    QuaZip::QuaZip hwy::hwy Qt6::Test)
chronoscope_windows_program(chronoscope-tests)
target_precompile_headers(chronoscope-tests PRIVATE <Eigen/Dense> <QtTest> <QtWidgets>)
set_target_properties(chronoscope-tests PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
if(NOT MSVC)
    target_compile_options(chronoscope-tests PRIVATE -O1) # Halves their compile time; the code under test is optimised.
endif()

set(environment QT_QPA_PLATFORM=offscreen)
if(WIN32) # The offscreen platform finds no fonts there by itself.
    file(TO_CMAKE_PATH "$ENV{SystemRoot}/Fonts" fonts)
    list(APPEND environment QT_QPA_FONTDIR=${fonts})
endif()
foreach(suite IN LISTS suites)
    cmake_path(GET suite STEM name)
    add_test(NAME ${name} COMMAND chronoscope-tests ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}"
        SKIP_REGULAR_EXPRESSION "SKIP +: [A-Za-z:]+initTestCase")
endforeach()

if(UNIX)
    add_test(NAME archive_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packaging/archive_test.sh $<TARGET_FILE:chronoscope-cli>)
    set_tests_properties(archive_test PROPERTIES SKIP_RETURN_CODE 77)
endif()

add_executable(benchmarks benchmarks/stages.cpp)
target_link_libraries(benchmarks PRIVATE app_desktop core_annotation)
set_target_properties(benchmarks PROPERTIES OUTPUT_NAME chronoscope-stages)

add_executable(chronoscope-window-study benchmarks/window_study.cpp)
target_link_libraries(chronoscope-window-study PRIVATE app_desktop)
add_dependencies(benchmarks chronoscope-window-study)

add_executable(chronoscope-rhythm-study benchmarks/rhythm_study.cpp)
target_link_libraries(chronoscope-rhythm-study PRIVATE core_rhythm core_simulation)
add_dependencies(benchmarks chronoscope-rhythm-study)

add_executable(chronoscope-conditions-study benchmarks/conditions_study.cpp)
target_link_libraries(chronoscope-conditions-study PRIVATE core_comparison core_simulation)
add_dependencies(benchmarks chronoscope-conditions-study)

add_executable(chronoscope-limits benchmarks/limits.cpp)
target_link_libraries(chronoscope-limits PRIVATE core_annotation core_comparison core_segmentation)
add_dependencies(benchmarks chronoscope-limits)

# Each file is a libFuzzer target. Other builds only compile them, so that they are checked and linted too.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.cpp)
foreach(source IN LISTS fuzzers)
    cmake_path(GET source STEM name)
    if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
        add_executable(fuzz-${name} ${source})
        target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz-${name} OBJECT ${source})
    endif()
    target_link_libraries(fuzz-${name} PRIVATE core_project ${method_layers})
endforeach()
