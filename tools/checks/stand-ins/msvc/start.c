int main(void);
void exit(int code);

void start(void) { exit(main()); }
