function typedValue(field) {
  if (field.type === "checkbox") return field.checked;
  if (field.type === "number") return field.value === "" ? null : Number(field.value);
  return field.value;
}

/** Form data whose `object` holds typed values by field name. */
export class FormDataExtended extends FormData {
  constructor(form) {
    super(form);
    const fields = [...form.elements].filter(
      (field) =>
        field.name && !field.matches(":disabled, button, fieldset, [type=radio]:not(:checked)"),
    );
    this.object = Object.fromEntries(fields.map((field) => [field.name, typedValue(field)]));
  }
}
