name: Bug report
description: Something gives a wrong result, or fails. For a way out of the sandbox, see the security policy.
body:
  - type: textarea
    attributes:
      label: What did you do, and what happened?
      description: Give the command or the smallest program that shows it, and say what you expected.
    validations:
      required: true
  - type: textarea
    attributes:
      label: The output of `skillbelt doctor`
      description: It names your skills and some of your folders. Remove what is private.
      render: text
    validations:
      required: true
