about: clang says nothing of a second argument if the first does not parse.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV()", "SRV(t0)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-argument-count}
  clang: {id: err_hlsl_rootsig_missing_param}
