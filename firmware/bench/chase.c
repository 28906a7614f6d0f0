// Pointer chasing: each load's address comes from the load before it.
#include "bench.h"

enum { NODES = 2000, LAPS = 20 };

struct node {
    struct node *child[2];
    struct node *next;
    uint32_t key;
};

// The link that holds the key, or where it would be added.
static struct node **find(struct node **link, uint32_t key) {
    while (*link && (*link)->key != key)
        link = &(*link)->child[key > (*link)->key];
    return link;
}

// Threads the tree in key order, which is a random order of addresses.
static struct node *thread(struct node *tree, struct node *rest) {
    for (; tree; tree = tree->child[0]) {
        tree->next = thread(tree->child[1], rest);
        rest = tree;
    }
    return rest;
}

int main(void) {
    struct node *nodes = allocate(NODES * sizeof *nodes), *root = NULL;
    for (int i = 0; i < NODES; i++) {
        nodes[i] = (struct node){.key = next_random()};
        *find(&root, nodes[i].key) = &nodes[i];
    }
    uint64_t checksum = 0;
    const struct node *list = thread(root, NULL);
    for (int lap = 0; lap < LAPS; lap++)
        for (const struct node *node = list; node; node = node->next)
            checksum = mix(checksum, node->key);
    free(nodes);
    return report("chase", checksum, 0x724248a314e32714U);
}
