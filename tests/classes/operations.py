"""The operations of classes, by who may use them. `test_roles.py` tries each in every role."""

DUE = {"due_on": "2030-03-15"}

# These name a class in their path, and are its coach's alone. The value is the JSON body.
# In this order each succeeds.
FOR_THE_COACH = {
    "get_class": None,
    "get_grid": None,
    "export_grid": None,
    "list_class_mistakes": None,
    "list_class_causes": None,
    "get_pupil": None,
    "get_pupil_work": None,
    "change_class": {"name": "Среда"},
    "set_class_code": {"open": True},
    "create_pupil_account": {"name": "Новенький"},
    "reset_pupil_password": None,
    "rename_pupil": {"name": "Мария"},
    "set_homework": {"kind": "wins", "level": "level-1", **DUE},
    "change_homework": DUE,
    "delete_homework": None,
    "remove_pupil": None,
    "delete_class": None,
}
FOR_A_PUPIL = ("get_homework", "leave_class")
FOR_ANYONE = ("list_classes", "list_memberships", "create_class", "read_class_code", "join_class")

CLASS_OPERATIONS = (*FOR_THE_COACH, *FOR_A_PUPIL, *FOR_ANYONE)
