// The plot, as SVG: lines over numbers, and bars over names.
#include "sim/support/xml.h"
#include "sim/sweep/results.h"

#include <ctype.h>
#include <string.h>

enum { WIDTH = 760, LEFT = 100, RIGHT = 736, TOP = 44, BOTTOM = 344, LEGEND_TOP = 410, LINE = 20 };
enum { MOST_TICKS = 6, MOST_LABELS = 12 };

// Okabe and Ito's colours, which the colour-blind can tell apart.
static const char *const colours[MOST_SERIES] = {"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                                 "#e69f00", "#56b4e9", "#000000", "#f0e442"};

typedef struct {
    const grid_t *grid;
    const json_t *results;
    const char *column;
    size_t axis, places, series;
    double step, top; // of the scale, which starts at zero
    FILE *out;
} plot_t;

static size_t bottom_axis(const grid_t *grid) {
    size_t axis = 0;
    while (grid->axes[axis].values.count == 1)
        axis++;
    return axis;
}

size_t series_count(const grid_t *grid) {
    return grid_size(grid) / grid->axes[bottom_axis(grid)].values.count;
}

// Negative if there is none to show.
static double value_of(const plot_t *plot, size_t point) {
    const json_t *row = json_array_get(plot->results, point);
    const json_t *value = json_object_get(row, plot->column);
    const char *ending = json_string_value(json_object_get(row, "stop_reason"));
    return json_is_number(value) && !strcmp(ending, "exit") ? json_number_value(value) : -1;
}

static double x_of(const plot_t *plot, double place) {
    return LEFT + (place + 0.5) * (RIGHT - LEFT) / (double)plot->places;
}

static double y_of(const plot_t *plot, double value) {
    return BOTTOM - value / plot->top * (BOTTOM - TOP);
}

// Ticks are 1, 2 or 5 times a power of ten apart.
static void choose_scale(plot_t *plot) {
    double highest = 0;
    for (size_t point = 0; point < grid_size(plot->grid); point++)
        if (value_of(plot, point) > highest) highest = value_of(plot, point);
    plot->step = 1;
    if (!strcmp(plot->column, "cpi")) plot->step = 0.1;
    for (unsigned turn = 0; plot->step * MOST_TICKS < highest; turn++)
        plot->step *= turn % 3 == 1 ? 2.5 : 2;
    plot->top = plot->step;
    while (plot->top < highest)
        plot->top += plot->step;
}

static void draw_text(const plot_t *plot, double x, double y, const char *attributes,
                      const char *text) {
    fprintf(plot->out, "<text x='%.1f' y='%.1f' %s>", x, y, attributes);
    write_xml_text(text, strlen(text), plot->out);
    fputs("</text>\n", plot->out);
}

static void draw_axes(const plot_t *plot) {
    const axis_t *axis = &plot->grid->axes[plot->axis];
    for (unsigned tick = 0; tick * plot->step < plot->top + plot->step / 2; tick++) {
        const double value = tick * plot->step, y = y_of(plot, value);
        fprintf(plot->out, "<path d='M%d %.1fH%d' stroke='%s'/>\n", LEFT, y, RIGHT,
                tick ? "#e2e6ec" : "#667085");
        draw_text(plot, LEFT - 8, y + 4, "text-anchor='end'",
                  plot->step < 1 ? phrase("%.1f", value).text
                                 : with_commas((uint64_t)(value + 0.5)).text);
    }
    for (size_t place = 0; place < plot->places; place += (plot->places - 1) / MOST_LABELS + 1)
        draw_text(plot, x_of(plot, (double)place), BOTTOM + LINE, "text-anchor='middle'",
                  axis->values.items[place]);
    draw_text(plot, (LEFT + RIGHT) / 2.0, BOTTOM + 2 * LINE + 4,
              "text-anchor='middle' font-weight='bold'", axis->key);
}

static void draw_line(const plot_t *plot, size_t series) {
    double before = -1;
    for (size_t place = 0; place < plot->places; place++) {
        const double value = value_of(plot, place * plot->series + series);
        const double x = x_of(plot, (double)place), y = y_of(plot, value);
        if (value >= 0) fprintf(plot->out, "<circle cx='%.1f' cy='%.1f' r='3'/>\n", x, y);
        if (value >= 0 && before >= 0)
            fprintf(plot->out, "<path d='M%.1f %.1fL%.1f %.1f' stroke-width='2'/>\n",
                    x_of(plot, (double)place - 1), y_of(plot, before), x, y);
        before = value;
    }
}

static void draw_bars(const plot_t *plot, size_t series) {
    const double share = 0.7 / (double)plot->series;
    for (size_t place = 0; place < plot->places; place++) {
        const double value = value_of(plot, place * plot->series + series);
        const double start = (double)place - 0.35 + share * (double)series, x = x_of(plot, start);
        if (value >= 0)
            fprintf(plot->out, "<rect x='%.1f' y='%.1f' width='%.1f' height='%.1f'/>\n", x,
                    y_of(plot, value), x_of(plot, start + 0.85 * share) - x,
                    BOTTOM - y_of(plot, value));
    }
}

static void draw_series(const plot_t *plot, size_t series) {
    const bool is_numeric = isdigit((unsigned char)*plot->grid->axes[plot->axis].values.items[0]);
    fprintf(plot->out, "<g class='series' fill='%s' stroke='%s'>\n", colours[series],
            colours[series]);
    (is_numeric ? draw_line : draw_bars)(plot, series);
    fputs("</g>\n", plot->out);
    if (plot->series == 1) return;
    const double y = (double)(LEGEND_TOP + LINE * series);
    fprintf(plot->out, "<rect x='%d' y='%.1f' width='12' height='12' fill='%s'/>\n", LEFT, y - 10,
            colours[series]);
    draw_text(plot, LEFT + LINE, y, "", grid_name(plot->grid, series, plot->axis + 1).text);
}

void write_plot(const grid_t *grid, const json_t *results, const char *title, const char *column,
                FILE *out) {
    plot_t plot = {.grid = grid,
                   .results = results,
                   .column = column,
                   .axis = bottom_axis(grid),
                   .places = grid->axes[bottom_axis(grid)].values.count,
                   .series = series_count(grid),
                   .out = out};
    choose_scale(&plot);
    fprintf(out,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%zu' "
            "font-family='sans-serif' font-size='13' fill='#1c2433'>\n"
            "<rect width='100%%' height='100%%' fill='white'/>\n",
            WIDTH, LEGEND_TOP + (plot.series > 1 ? LINE * plot.series : 0));
    draw_text(&plot, LEFT, TOP - LINE, "font-size='15' font-weight='bold'",
              phrase("%s: %s", title, column).text);
    draw_axes(&plot);
    for (size_t series = 0; series < plot.series; series++)
        draw_series(&plot, series);
    fputs("</svg>\n", out);
}
