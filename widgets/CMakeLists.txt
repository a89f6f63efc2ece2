set(widget_headers <Eigen/Core> <QtWidgets>)

chronoscope_layer(widgets_figure figure MOC USES core_project Qt6::Widgets HIDES Qt6::Svg
    PRECOMPILE ${widget_headers})
chronoscope_layer(widgets_tables tables MOC USES core_analyses Qt6::Widgets PRECOMPILE ${widget_headers})
chronoscope_layer(widgets_forms forms MOC USES core_analyses Qt6::Widgets PRECOMPILE ${widget_headers})
chronoscope_layer(widgets_import import MOC USES widgets_forms PRECOMPILE ${widget_headers})
chronoscope_layer(widgets_studio studio MOC USES widgets_figure widgets_forms PRECOMPILE ${widget_headers})

chronoscope_layer(widgets_manual manual MOC USES widgets_forms PRECOMPILE ${widget_headers})
file(GLOB manual_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*)
qt_add_resources(widgets_manual manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual_files})
