# --update-baseline rewrites this file. It keeps each `note`, but no comments.
format: 2
known:
- case: accepted
  implementation: clang
  note: "Reported upstream: bug #12"
  observed: |
    fault: unrecognised-output
- case: accepted
  implementation: "clang (2)"
  note: ""
  observed: |
    status: accepted
    diagnostics: []
    signature:
      version: "1.1"
      flags: []
      parameters:
      - type: DescriptorTable
        visibility: SHADER_VISIBILITY_ALL
        ranges:
        - {type: SRV, register: 1, space: 0, num_descriptors: unbounded, offset: append, flags: []}
      static_samplers:
      - register: 0
        space: 0
        filter: FILTER_ANISOTROPIC
        address_u: TEXTURE_ADDRESS_WRAP
        address_v: TEXTURE_ADDRESS_WRAP
        address_w: TEXTURE_ADDRESS_WRAP
        mip_lod_bias: -0.5
        max_anisotropy: 16
        comparison_func: COMPARISON_LESS_EQUAL
        border_color: STATIC_BORDER_COLOR_OPAQUE_WHITE
        min_lod: 0.0
        max_lod: 3.4028235e+38
        flags: []
        visibility: SHADER_VISIBILITY_ALL
- case: accepted
  implementation: dxc
  note: ""
  observed: |
    fault: no-container
- case: by-release
  implementation: dxc
  note: ""
  observed: |
    fault: no-container
- case: crash
  implementation: clang
  note: ""
  observed: |
    fault: unrecognised-output
- case: crash
  implementation: "clang (2)"
  note: ""
  observed: |
    fault: crash
- case: crash
  implementation: dxc
  note: ""
  observed: |
    fault: no-container
- case: exit
  implementation: clang
  note: ""
  observed: |
    fault: unrecognised-output
- case: exit
  implementation: "clang (2)"
  note: ""
  observed: |
    fault:
      exit: 3
- case: exit
  implementation: dxc
  note: ""
  observed: |
    fault: no-container
- case: flood
  implementation: clang
  note: ""
  observed: |
    fault: unrecognised-output
- case: flood
  implementation: "clang (2)"
  note: ""
  observed: |
    fault: flood
- case: flood
  implementation: dxc
  note: ""
  observed: |
    fault: no-container
- case: garbage
  implementation: clang
  note: ""
  observed: |
    fault: unrecognised-output
- case: garbage
  implementation: "clang (2)"
  note: "Prints a banner"
  observed: |
    fault: invalid-outcome
- case: garbage
  implementation: dxc
  note: ""
  observed: |
    fault: no-container
- case: rejected
  implementation: clang
  note: ""
  observed: |
    fault: unrecognised-output
- case: rejected
  implementation: "clang (2)"
  note: ""
  observed: |
    status: rejected
    diagnostics:
    - {severity: error, message: "RootFlags cannot be specified more than once"}
- case: rejected
  implementation: dxc
  note: ""
  observed: |
    fault: no-container
- case: shader
  implementation: clang
  note: ""
  observed: |
    status: rejected
    diagnostics:
    - {severity: error, message: "out of memory"}
    warnings: []
- case: shader
  implementation: dxc
  note: ""
  observed: |
    fault: no-container
- case: sleep
  implementation: clang
  note: ""
  observed: |
    fault: unrecognised-output
- case: sleep
  implementation: "clang (2)"
  note: ""
  observed: |
    fault: timeout
- case: sleep
  implementation: dxc
  note: ""
  observed: |
    fault: no-container
- case: twice
  implementation: clang
  note: ""
  observed: |
    fault: unrecognised-output
- case: twice
  implementation: "clang (2)"
  note: ""
  observed: |
    fault: extra-line
- case: twice
  implementation: dxc
  note: ""
  observed: |
    fault: no-container
- case: uninstall
  implementation: clang
  note: ""
  observed: |
    fault: unrecognised-output
- case: uninstall
  implementation: "clang (2)"
  note: ""
  observed: |
    fault:
      exit: 0
- case: uninstall
  implementation: dxc
  note: ""
  observed: |
    fault: no-container
- case: vanished
  implementation: clang
  note: ""
  observed: |
    fault: unrecognised-output
- case: vanished
  implementation: "clang (2)"
  note: ""
  observed: |
    fault: cannot-start
- case: vanished
  implementation: dxc
  note: ""
  observed: |
    fault: no-container
