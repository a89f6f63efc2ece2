set(widget_headers <Eigen/Core> <QtWidgets>)

chronoscope_layer(widgets_figure figure MOC USES core_analyses Qt6::Widgets HIDES Qt6::Svg
    PRECOMPILE ${widget_headers})
chronoscope_layer(widgets_tables tables MOC USES core_analyses Qt6::Widgets PRECOMPILE ${widget_headers})
chronoscope_layer(widgets_forms forms MOC USES core_analyses Qt6::Widgets PRECOMPILE ${widget_headers})
