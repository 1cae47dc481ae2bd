"""What panes show, as plain data and styled text. Nothing here touches a widget."""
