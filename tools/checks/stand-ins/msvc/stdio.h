int printf(const char *format, ...);
int puts(const char *text);
