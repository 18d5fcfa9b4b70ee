void draw_island(const char* file);

int main() { draw_island("island.ppm"); }
