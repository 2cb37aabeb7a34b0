# A system-wide install: Passage in a venv of its own under PREFIX, and the files that hosts read.
# xscreensaver and MATE look only in their own folders, so those files do not follow PREFIX.

PREFIX ?= /usr/local
DESTDIR ?=

# The recipes read these from the environment, where a space or a quote in them is only text.
install uninstall: export prefix = $(PREFIX)
install uninstall: export destdir = $(DESTDIR)
install uninstall: export PYTHON := $(PYTHON)

.PHONY: install uninstall generated

install uninstall:
	sh xscreensaver/install.sh $@

generated: $(VENV)/ready
	$(VENV)/bin/python -m passage.install.xscreensaver xscreensaver
	$(VENV)/bin/python -m tests.tools.options_table
