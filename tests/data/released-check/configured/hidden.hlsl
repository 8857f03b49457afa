#ifdef TRACE
[shader("miss")] void Miss(inout Payload payload) {}
#endif
