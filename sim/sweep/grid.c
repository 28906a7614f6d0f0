#include "sim/sweep/grid.h"

#include "sim/config/settings.h"

#include <string.h>

static void add_axis(grid_t *grid, const char *key, const char *list) {
    for (size_t i = 0; i < grid->axis_count; i++)
        if (!strcmp(grid->axes[i].key, key))
            refuse("%s is given twice; list all its values in one option, with commas between",
                   key);
    if (grid->axis_count == MOST_AXES)
        refuse("a sweep takes %d keys at most; give fewer", MOST_AXES);
    axis_t *axis = &grid->axes[grid->axis_count++];
    axis->key = key;
    do {
        list += strspn(list, " ");
        const int length = (int)strcspn(list, ",");
        words_add(&axis->values, "%.*s", length, list);
        list += length;
    } while (*list++);
    if (grid_size(grid) > MOST_POINTS)
        refuse("a sweep takes %s combinations at most; list fewer values",
               with_commas(MOST_POINTS).text);
}

void grid_add_setting(grid_t *grid, const char *setting) {
    tandem_error_t error;
    const char *key = tandem_config_key(setting, &error);
    if (!key) refuse("%s", error.text);
    add_axis(grid, key, strchr(setting, '=') + 1);
}

void grid_add_configs(grid_t *grid, const char *names) {
    add_axis(grid, "config", names);
}

size_t grid_size(const grid_t *grid) {
    size_t size = 1;
    for (size_t i = 0; i < grid->axis_count; i++)
        size *= grid->axes[i].values.count;
    return size;
}

size_t grid_place(const grid_t *grid, size_t point, size_t axis) {
    for (size_t later = axis + 1; later < grid->axis_count; later++)
        point /= grid->axes[later].values.count;
    return point % grid->axes[axis].values.count;
}

static const char *value_at(const grid_t *grid, size_t point, size_t axis) {
    return grid->axes[axis].values.items[grid_place(grid, point, axis)];
}

config_options_t grid_machine(const grid_t *grid, const config_options_t *base, size_t point) {
    config_options_t machine = {.name = base->name};
    words_add_all(&machine.settings, &base->settings);
    for (size_t axis = 0; axis < grid->axis_count; axis++) {
        const char *key = grid->axes[axis].key, *value = value_at(grid, point, axis);
        if (strcmp(key, "config") != 0)
            words_add(&machine.settings, "%s=%s", key, value);
        else
            machine.name = value;
    }
    resolve_config(&machine);
    return machine;
}

void grid_check(const grid_t *grid, const config_options_t *base) {
    bool has_effect[MOST_AXES] = {0};
    tandem_config_t config = {0};
    for (size_t point = 0; point < grid_size(grid); point++) {
        config_options_t machine = grid_machine(grid, base, point);
        config = machine.config;
        words_free(&machine.settings);
        for (size_t axis = 0; axis < grid->axis_count; axis++)
            has_effect[axis] |= !*idle_key_text(&config, grid->axes[axis].key).text;
    }
    for (size_t axis = 0; axis < grid->axis_count; axis++)
        if (!has_effect[axis]) refuse("%s", idle_key_text(&config, grid->axes[axis].key).text);
}

phrase_t grid_name(const grid_t *grid, size_t point, size_t first_axis) {
    phrase_t name = {""};
    for (size_t axis = first_axis; axis < grid->axis_count; axis++)
        if (grid->axes[axis].values.count > 1)
            name = phrase("%s%s%s=%s", name.text, *name.text ? " " : "", grid->axes[axis].key,
                          value_at(grid, point, axis));
    return name;
}
