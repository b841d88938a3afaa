/* What only another Windows program can do around the game.
 *
 *   around.exe ROLE [ARGUMENT...] -- COMMAND
 */
#include <stdio.h>
#include <windows.h>

static HANDLE start(STARTUPINFOW *startup) {
    PROCESS_INFORMATION process;
    startup->cb = sizeof *startup;
    wchar_t *command = wcsstr(GetCommandLineW(), L" -- ") + 4;
    if (!CreateProcessW(NULL, command, NULL, NULL, TRUE, 0, NULL, NULL, startup, &process))
        exit(90);
    return process.hProcess;
}

static DWORD finish(HANDLE process) {
    DWORD status;
    WaitForSingleObject(process, INFINITE);
    GetExitCodeProcess(process, &status);
    return status;
}

static void note_modes(const char *path) {
    DWORD input, output;
    if (!GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &input) ||
        !GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &output))
        exit(91);
    FILE *file = fopen(path, "w");
    fprintf(file, "input %lx, output %lx", input, output);
    fclose(file);
}

static BOOL WINAPI outlive(DWORD signal) { return TRUE; }

/* Outlives Ctrl-C, and notes the console's modes before and after. */
static DWORD shell(void) {
    SetConsoleCtrlHandler(outlive, TRUE);
    /* Until its first read, Wine leaves the pty to echo and edit what is typed. */
    PeekConsoleInputW(GetStdHandle(STD_INPUT_HANDLE), &(INPUT_RECORD){0}, 1, &(DWORD){0});
    note_modes("modes-before");
    DWORD status = finish(start(&(STARTUPINFOW){0}));
    note_modes("modes-after");
    return status;
}

/* Keeps a file open until a moment after a draft of it has appeared. */
static DWORD scanner(const wchar_t *path, const wchar_t *drafts) {
    HANDLE file = CreateFileW(path, GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) exit(92);
    HANDLE game = start(&(STARTUPINFOW){0});
    WIN32_FIND_DATAW found;
    while (FindFirstFileW(drafts, &found) == INVALID_HANDLE_VALUE)
        if (WaitForSingleObject(game, 5) != WAIT_TIMEOUT) exit(93);
    Sleep(200);
    CloseHandle(file);
    return finish(game);
}

/* The game's end of a pipe that is named as mintty names its own. */
static HANDLE pty_pipe(const char *way, HANDLE *own_end) {
    char name[80];
    sprintf(name, "\\\\.\\pipe\\msys-%016lx-pty0-%s-master", GetCurrentProcessId(), way);
    *own_end = CreateNamedPipeA(name, PIPE_ACCESS_DUPLEX, 0, 1, 4096, 4096, 0, NULL);
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    return CreateFileA(name, GENERIC_READ | GENERIC_WRITE, 0, &inherited, OPEN_EXISTING, 0, NULL);
}

static void copy(HANDLE from, HANDLE to) {
    char bytes[4096];
    DWORD length;
    while (ReadFile(from, bytes, sizeof bytes, &length, NULL) && length)
        WriteFile(to, bytes, length, &length, NULL);
}

/* As without ConPTY. The input must fit the pipe, and end the game. */
static DWORD mintty(void) {
    HANDLE keys, screen;
    STARTUPINFOW startup = {.dwFlags = STARTF_USESTDHANDLES};
    startup.hStdInput = pty_pipe("from", &keys);
    startup.hStdOutput = startup.hStdError = pty_pipe("to", &screen);
    HANDLE game = start(&startup);
    CloseHandle(startup.hStdOutput);
    copy(GetStdHandle(STD_INPUT_HANDLE), keys);
    copy(screen, GetStdHandle(STD_OUTPUT_HANDLE));
    return finish(game);
}

/* Wine has made the system's time zone of TZ. The game is to ask the system. */
static DWORD without_tz(void) {
    SetEnvironmentVariableW(L"TZ", NULL);
    return finish(start(&(STARTUPINFOW){0}));
}

/* Wine would else start a desktop for some test, and leave that test's output open in it. */
static DWORD desktop(void) {
    GetDesktopWindow();
    puts("ready");
    fclose(stdout);
    Sleep(INFINITE);
    return 0;
}

int wmain(int count, wchar_t **words) {
    if (!wcscmp(words[1], L"shell")) return shell();
    if (!wcscmp(words[1], L"scanner")) return scanner(words[2], words[3]);
    if (!wcscmp(words[1], L"mintty")) return mintty();
    if (!wcscmp(words[1], L"without-tz")) return without_tz();
    if (!wcscmp(words[1], L"desktop")) return desktop();
    return 94;
}
