"""The protocols that libwayland does not bring with it.

Each message is a name and a signature, in the order of the protocol's XML, as far as the last one
that we use. In a signature `n` is a new object, `o` an object, `?` that it may be null, `u` and `i`
are integers, `s` is a string and `a` an array. An event that creates an object also names its
interface.
"""

# An interface's requests, and its events.
PROTOCOLS = {
    "xdg_wm_base": ("destroy: create_positioner:n get_xdg_surface:no pong:u", "ping:u"),
    "xdg_surface": (
        "destroy: get_toplevel:n get_popup:n?oo set_window_geometry:iiii ack_configure:u",
        "configure:u",
    ),
    "xdg_toplevel": (
        "destroy: set_parent:?o set_title:s set_app_id:s show_window_menu:ouii move:ou resize:ouu "
        "set_max_size:ii set_min_size:ii set_maximized: unset_maximized: set_fullscreen:?o",
        "configure:iia close:",
    ),
    "zwlr_layer_shell_v1": ("get_layer_surface:no?ous", ""),
    "zwlr_layer_surface_v1": (
        "set_size:uu set_anchor:u set_exclusive_zone:i set_margin:iiii "
        "set_keyboard_interactivity:u get_popup:o ack_configure:u destroy:",
        "configure:uuu closed:",
    ),
    "zwlr_input_inhibit_manager_v1": ("get_inhibitor:n", ""),
    "zwlr_input_inhibitor_v1": ("destroy:", ""),
    "ext_idle_notifier_v1": ("destroy: get_idle_notification:nuo", ""),
    "ext_idle_notification_v1": ("destroy:", "idled: resumed:"),
    "org_kde_kwin_idle": ("get_idle_timeout:nou", ""),
    # The protocol's XML calls these `release` and `idle`.
    "org_kde_kwin_idle_timeout": ("destroy:", "idled: resumed:"),
    "zwlr_foreign_toplevel_manager_v1": (
        "",
        "toplevel:n:zwlr_foreign_toplevel_handle_v1 finished:",
    ),
    "zwlr_foreign_toplevel_handle_v1": (
        "",
        "title:s app_id:s output_enter:o output_leave:o state:a done: closed:",
    ),
    "wp_viewporter": ("destroy: get_viewport:no", ""),
    "wp_viewport": ("destroy: set_source:ffff set_destination:ii", ""),
}
