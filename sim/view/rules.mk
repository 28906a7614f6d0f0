# The viewer's page, which page.c embeds. The scripts share one scope, and run in this order.

VIEW_SCRIPTS := $(patsubst %,sim/view/page/%.js,data dom pipelines causes cursor timeline datapath \
    diagram story code registers stack caches tlbs predictor cpi controls)

$(BUILD)/view/template.html: sim/view/page/page.html sim/view/page/style.css $(VIEW_SCRIPTS)
	$(call say,PAGE) cat $(VIEW_SCRIPTS) | \
	    sed -e '/^@style$$/{r $(word 2,$^)' -e 'd}' -e '/^@scripts$$/{r /dev/stdin' -e 'd}' $< >$@

VIEW_PAGE_OBJECT := $(call objects,sim/view/page.c) $(call sanitized_objects,sim/view/page.c)
$(VIEW_PAGE_OBJECT): $(BUILD)/view/template.html
$(VIEW_PAGE_OBJECT): HOST_CFLAGS += -Wa,-I$(BUILD)/view

.PHONY: lint-page
lint-all: lint-page
lint-page:
	@tsc --noEmit --allowJs --checkJs --target es2021 --lib es2021,dom,dom.iterable \
	    $(VIEW_SCRIPTS) tests/view/visitor.js
