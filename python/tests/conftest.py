import signal

# A shell starts a background job with Ctrl-C ignored, and the tests of Ctrl-C must pass there too.
signal.signal(signal.SIGINT, signal.default_int_handler)
