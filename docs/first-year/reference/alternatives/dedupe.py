def by_dict(items):
    return list(dict.fromkeys(items))
