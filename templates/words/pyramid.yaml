pyramid choices: "Choose from these; the rest are {level}:"
