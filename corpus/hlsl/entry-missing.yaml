about: DXC reports a missing entry point and not another function's signature, which is all that clang reports.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(space=1)")]
  [numthreads(1, 1, 1)] void other() {}
expect:
  dxc: {id: dxc-missing-entry-point}
  clang: {id: err_hlsl_rootsig_missing_param, message: "'b register'"}
