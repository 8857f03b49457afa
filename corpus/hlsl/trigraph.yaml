about: Only clang turns a trigraph into the bar between two flags.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("RootFlags(ALLOW_STREAM_OUTPUT ??! ALLOW_STREAM_OUTPUT)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {code: 4612, message: "Unexpected token '\\?\\?!"}
  clang: {fields: {flags: [ALLOW_STREAM_OUTPUT]}}
ignored_warnings: trigraph
