chronoscope_layer(app_common common USES Qt6::Core HIDES core_analyses)
chronoscope_embed_translations(app_common)

chronoscope_layer(app_cli cli USES app_common widgets_figure)
add_executable(chronoscope-cli cli/main.cpp)
target_link_libraries(chronoscope-cli PRIVATE app_cli)
chronoscope_windows_program(chronoscope-cli)

chronoscope_layer(app_desktop desktop MOC USES app_common widgets_studio widgets_tables widgets_import widgets_manual
    HIDES Qt6::Concurrent PRECOMPILE <Eigen/Core> <QtWidgets>)
qt_add_resources(app_desktop desktop PREFIX / BASE ../resources
    FILES ../resources/chronoscope.svg ../resources/chevron.svg ../resources/style.qss)
add_executable(chronoscope WIN32 desktop/main.cpp)
target_link_libraries(chronoscope PRIVATE app_desktop)
chronoscope_windows_program(chronoscope)
