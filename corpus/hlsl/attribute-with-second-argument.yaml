about: A second argument is an error, which clang reports after it has read the first.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b0)", "SRV(t0)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-argument-count}
  clang: {id: err_expected, message: "'\\)'"}
