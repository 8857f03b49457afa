about: An error in a raw string is on its own line of that string.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature(R"sig(SRV(t0),
    CBV(xx))sig")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-undeclared-identifier}
  clang: {id: err_hlsl_invalid_token}
ignored_warnings: missing terminating
