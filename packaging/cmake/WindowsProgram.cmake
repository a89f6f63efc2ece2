if(WIN32)
    enable_language(RC)
endif()

# Gives a program its icon, version and manifest, and as much stack as it has on other systems.
function(chronoscope_windows_program target)
    if(WIN32)
        configure_file(${PROJECT_SOURCE_DIR}/packaging/windows/chronoscope.rc.in ${target}.rc @ONLY)
        target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
    endif()
    if(MSVC)
        target_link_options(${target} PRIVATE /MANIFEST:NO /STACK:8388608)
    endif()
endfunction()
