def star_by_star(height):
    for row in range(height):
        for _ in range(row + 1):
            print("*", end="")
        print()


def all_at_once(height):
    print("\n".join("*" * (row + 1) for row in range(height)))
